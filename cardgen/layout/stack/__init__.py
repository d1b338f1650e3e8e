"""The stack: a group that sets its parts in a row or a column, each as large as its content."""
