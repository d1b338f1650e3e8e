"""Write a small .xlsx workbook, with a sheet for each list of rows."""

import openpyxl


def xlsx(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save("cards.xlsx")
    return "cards.xlsx"
