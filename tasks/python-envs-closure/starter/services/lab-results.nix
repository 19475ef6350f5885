{
  description = "Reads residue tests.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.16"
      "jinja2>=5.12,<7.1"
      "lxml>=0.15,<0.21"
      "opencv-python>=5.10"
      "pymupdf>=7.0"
      "reportlab>=2.13"
      "requests>=1.1"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "moto>=1.5"
    ];
    dev = [
      "py-spy>=6.0,<8.0"
      "sphinx>=5.5"
      "ruff>=1.11"
    ];
  };

  deploy = {
    python = "3.13";
    updated = "2025-Q3";
    tools = [ "gdb" ];
    overrides.lxml.without = [ "symbols" ];
  };
}
