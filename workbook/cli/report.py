"""``workbook report``: print a report on the user's files, and save its page if asked."""

import argparse
import sys

from workbook.cli.console import tell
from workbook.i18n import say
from workbook.report.options import asked_from
from workbook.report.result import make_report

OPTIONS = ("label", "score", "pred", "fold", "pos_label", "threshold", "splits", "where", "sheet", "encoding")


def run(args: argparse.Namespace) -> None:
    with asked_from("command"):
        report = make_report(*args.files, **{name: getattr(args, name) for name in OPTIONS})
    if args.html:
        report.save_html(args.html)
    words = sys.stderr if args.json else sys.stdout
    tell(report._notes() if args.json else report.to_text(), words)
    if args.html:
        tell(f"\n{say('command.saved', path=args.html)}", words)
    if args.json:
        tell(report.to_json())
