{
  description = "Sorts scanned post.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "click>=3.4"
      "google-api-client>=4.11,<6.0"
      "lxml>=0.14,<0.21"
      "pillow>=2.5"
      "pymupdf>=5.15"
      "pyyaml>=1.7"
      "reportlab>=2.13"
      "requests>=1.1"
      "sentry-sdk>=1.14"
    ];
    programs = [
      "ocr"
      "poppler"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5,<1.6"
      "faker>=1.10,<2.3"
      "hypothesis>=3.0"
    ];
    dev = [
      "ipython>=2.1"
      "sphinx>=5.3"
      "ruff>=1.7,<1.11"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q1";
  };
}
