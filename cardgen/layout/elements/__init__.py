"""The kinds of element that a template is made of, a module each."""

from cardgen.layout.elements import box, icon, image, pattern, text

# An element is of the first kind whose marker it has. One with no marker is a box.
KINDS = (text.KIND, icon.KIND, image.KIND, pattern.KIND, box.KIND)
