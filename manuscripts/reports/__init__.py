"""A report as its reader gets it: judged by the work's thresholds, and written out. No Django here."""
