import io
import zipfile

import openpyxl


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet {number}")
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def archive(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return file.getvalue()


def edited_workbook(rows, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook(rows))) as zipped:
        parts = {name: zipped.read(name) for name in zipped.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    assert old in parts[sheet]
    return archive({**parts, sheet: parts[sheet].replace(old, new)})


def cases(table):
    """Arguments for `parametrize`, from a table of named cases."""
    return {"argvalues": list(table.values()), "ids": list(table)}
