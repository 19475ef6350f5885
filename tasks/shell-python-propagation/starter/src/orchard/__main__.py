import sheets

print("report with", sheets.engine())
