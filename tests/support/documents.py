"""Documents in the formats that manuals are written in."""

import json


def pdf(*pages):
    """Each page is its lines of text, or None for a scan."""
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", "", "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"]
    objects.append("<< /Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8 /Length 1 >>")
    objects[-1] += "\nstream\nx\nendstream"
    kids = []
    for lines in pages:
        drawn = (
            "BT /F 12 Tf 14 TL 50 700 Td " + "".join(f"({line}) Tj T* " for line in lines) + "ET" if lines else "/I Do"
        )
        objects.append(f"<< /Length {len(drawn)} >>\nstream\n{drawn}\nendstream")
        uses = "/Font << /F 3 0 R >>" if lines else "/XObject << /I 4 0 R >>"
        objects.append(f"<< /Type /Page /Parent 2 0 R /Contents {len(objects)} 0 R /Resources << {uses} >> >>")
        kids.append(f"{len(objects)} 0 R")
    objects[1] = f"<< /Type /Pages /Kids [{' '.join(kids)}] /Count {len(kids)} /MediaBox [0 0 612 792] >>"
    body, table = "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + table + trailer).encode("latin-1")


def notebook(markdown, code="", printed=""):
    outputs = [{"output_type": "stream", "text": [printed]}, {"data": {"image/png": "AAAA", "text/plain": "<Figure>"}}]
    cells = [{"cell_type": "markdown", "source": markdown}, {"cell_type": "code", "source": code, "outputs": outputs}]
    return json.dumps({"cells": cells, "nbformat": 4})


def openapi(description):
    operation = {"summary": "Start a flight", "description": description}
    return json.dumps({"openapi": "3.1.0", "info": {"title": "Air"}, "paths": {"/flights": {"post": operation}}})
