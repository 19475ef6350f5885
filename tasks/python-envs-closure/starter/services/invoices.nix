{
  description = "Writes invoices.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "click>=3.4,<3.8"
      "flask>=0.3"
      "google-api-client>=4.11"
      "lxml>=0.12,<0.21"
      "opencv-python>=5.8,<5.11"
      "packaging>=5.13"
      "playwright>=4.6"
      "reportlab>=2.13,<3.2"
      "requests>=1.1,<1.2"
      "spacy>=5.8,<5.12 +languages"
    ];
    programs = [ "fonts" ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.5"
      "hypothesis>=2.8"
    ];
    dev = [ "py-spy>=5.14" ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q3";
    groups = [ "test" ];
  };
}
