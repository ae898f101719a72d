"""The score pad and the adviser, as the table shows them."""
