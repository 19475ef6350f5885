{
  description = "Keeps organic certificates.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "django>=1.14"
      "gunicorn>=3.9"
      "lxml>=0.15,<0.21"
      "openpyxl>=4.13"
      "opentelemetry>=1.9"
      "psycopg>=5.8"
      "pyyaml>=1.8"
      "stripe>=0.3,<0.9"
      "weasyprint>=0.14"
    ];
  };

  groups = {
    test = [ "pytest>=1.6" ];
    dev = [
      "ruff>=1.9,<1.13"
      "py-spy>=7.0"
      "ipython>=2.4"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q3";
  };
}
