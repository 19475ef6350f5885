{
  description = "Gathers papers for inspectors.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "azure-storage>=1.13,<2.1"
      "celery>=3.2,<4.2"
      "lxml>=0.12,<0.21"
      "opentelemetry>=1.9,<1.11"
      "playwright>=4.6,<5.3"
      "reportlab>=2.13"
      "requests>=1.1,<1.2"
      "typing-extensions>=4.14"
    ];
  };

  groups = {
    test = [ "pytest>=1.2" ];
    dev = [ "ruff>=1.6,<1.9" ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q2";
  };
}
