{
  description = "Watches prices at other shops.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "azure-storage>=1.13"
      "celery>=3.2,<4.0"
      "google-api-client>=4.11"
      "lxml>=0.12"
      "opentelemetry>=1.10"
      "playwright>=4.6"
      "pymupdf>=5.15"
      "reportlab>=3.0"
      "requests>=1.1,<1.2"
      "spacy>=5.7,<5.12 +languages"
      "typing-extensions>=4.14,<4.16"
    ];
    programs = [ "browser" ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.6"
      "moto>=0.1"
      "hypothesis>=3.0,<5.0"
    ];
    dev = [ "py-spy>=5.13" ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q3";
    groups = [ "test" ];
  };
}
