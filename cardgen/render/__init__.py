"""The one painter of a face: PDFs, and images rastered from them."""
