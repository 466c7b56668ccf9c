"""The widgets behind `workbook.practice`: the card, the drill, the question list and the mock interview."""
