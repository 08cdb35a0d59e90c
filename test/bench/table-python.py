"""Runs each script of a JSON list in its folder, and prints the labels that it gives, or its error."""

import contextlib
import io
import json
import os
import sys

results = []
for case in json.load(sys.stdin):
    os.chdir(case["folder"])
    names = {}
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(case["script"], names)
        results.append({"labels": names["table"].iloc[:, -1].fillna("").tolist()})
    except Exception as error:
        results.append({"error": repr(error)[:200]})
json.dump(results, sys.stdout)
