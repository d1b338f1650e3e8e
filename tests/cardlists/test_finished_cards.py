"""Cards that are only pictures: a folder of them, or a list."""

import json

import pytest
from PIL import Image

from tests.support.pdfs import game, is_near, page_sizes, picture_of

RED, BLUE, GREEN, WHITE = (255, 0, 0), (0, 0, 255), (0, 128, 0), (255, 255, 255)


@pytest.fixture
def save(here):
    def save(name, color=BLUE, size=(500, 700), rim=0):
        """A picture of one colour, inside a red rim."""
        image = Image.new("RGB", size, RED)
        image.paste(color, (rim, rim, size[0] - rim, size[1] - rim))
        (here / name).parent.mkdir(exist_ok=True)
        image.save(name)

    return save


def corners(pdf, page=0):
    image = picture_of(pdf, page)
    return {image.getpixel((x, y)) for x in (2, image.width - 3) for y in (2, image.height - 3)}


def listed(run, *arguments):
    return [(c["name"], c["count"]) for c in json.loads(run("list", *arguments, "--json").stdout)]


def test_a_folder_gives_copies_and_backs_and_imports_alike(save, run, write):
    for name in ("2x Card 9.png", "Card 10[face,3].png", "4x6.png"):
        save(f"c/{name}")
    save("c/Back.png", GREEN), save("c/card 9.back.png", RED), write("c/._4x6.png", "junk")
    write("c/LICENSE.txt", "Mine")
    assert listed(run, "c") == [("4x6", 1), ("Card 9", 2), ("Card 10", 3)]
    run("import", "c", "-o", "g")
    for name in "cg":
        run("build", name, "--paper", "poker")
        assert corners(f"output/{name}/cards.pdf") == {BLUE}
        backs = [corners(f"output/{name}/backs.pdf", page) for page in range(4)]
        assert backs == [{GREEN}, {RED}, {RED}, {GREEN}]


@pytest.mark.parametrize("text", ["Image,Qty\nc/A.png,3\n", "Name,Count\nc/A.png,3\n"])
def test_a_list_of_only_pictures_and_counts(save, run, write, text):
    save("c/A.png", rim=20), write("list.csv", text)
    assert listed(run, "list.csv") == [("A", 3)]
    run("build", "list.csv", "--paper", "poker")
    assert corners("output/list/cards.pdf") == {RED}


def test_a_folder_with_a_list_is_not_taken_for_finished_cards(save, run, write):
    save("c/A.png"), write("c/cards.csv", "Name,Art\nA,A.png\n")
    assert "cards.csv" in run("build", "c", status=1).stderr


@pytest.mark.parametrize("size", [(825, 1125), (816, 1110), (1125, 825), (1100, 1500)])
def test_a_shops_bleed_stays_outside_the_cut(save, run, size):
    save("c/A.png", size=size, rim=round(min(size) * 0.043)), save("c/B.png", size=size)
    assert run("build", "c", "--paper", "poker").stderr.count("note[picture-bleed]") == 1
    assert corners("output/c/cards.pdf") == {BLUE}
    run("build", "c", "--paper", "poker", "--bleed", "3mm")
    assert corners("output/c/cards.pdf") == {RED}


def test_a_background_has_bleed_unless_the_option_denies_it(save, run, write):
    save("frame.png", size=(825, 1125), rim=37)
    write("t.yaml", "format: 1\nfront: {frame: {image: frame.png}}")
    write("g.yaml", game(["{name: A}"], deck="template: t.yaml"))
    for options, color in (((), BLUE), (("--picture-bleed", "0"), RED)):
        run("build", "g.yaml", "--paper", "poker", *options)
        assert corners("output/g/cards.pdf") == {color}


def test_another_shape_is_never_cropped_in_silence(save, run, write):
    save("c/A.png", size=(550, 950), rim=20)
    assert "--card-size tarot" in run("build", "c", "--paper", "poker").stderr
    assert corners("output/c/cards.pdf") == {WHITE}
    assert is_near(picture_of("output/c/cards.pdf").getpixel((90, 1)), RED)
    assert "warning" not in run("build", "c", "--paper", "tarot", "--card-size", "tarot").stderr
    assert page_sizes("output/c/cards.pdf") == [(198, 342)]
    write("g.yaml", game(["{name: A}"], deck="back: {art: c/A.png}"))
    assert "cropped by 19%" in run("check", "g.yaml").output
    assert "bad-options" in run("build", "g.yaml", "--card-size", "tarot", status=1).stderr


@pytest.mark.parametrize(
    ("name", "says"),
    [("B.jpg", "a JPEG picture that is damaged"), ("B.png", "a PNG picture"), ("B.gif", "a GIF")],
)
def test_a_bad_picture_names_its_format_and_card_and_leaves_the_output(save, run, here, name, says):
    save("c/A.png"), run("build", "c")
    before = (here / "output/c/cards.pdf").read_bytes()
    save(f"c/{name}")
    (here / "c" / name).write_bytes((here / "c" / name).read_bytes()[:-200])
    messages = run("build", "c", status=1).stderr
    assert 'error[bad-picture]: "B"' in messages and says in messages
    assert (here / "output/c/cards.pdf").read_bytes() == before
