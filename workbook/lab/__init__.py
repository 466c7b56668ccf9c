"""What ``workbook start`` sets up: the learner's copies, and a JupyterLab that reopens them well."""
