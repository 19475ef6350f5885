{
  description = "Prints crate labels.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "azure-storage>=2.4"
      "click>=3.7"
      "flask>=0.5"
      "google-api-client>=4.11"
      "lxml>=0.14,<0.21"
      "playwright>=5.2"
      "reportlab>=3.2"
      "requests>=1.1"
      "tqdm>=4.20"
      "weasyprint>=0.10,<1.0"
    ];
    programs = [ "fonts-cjk" ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "hypothesis>=5.0"
      "faker>=2.3,<2.6"
    ];
    dev = [
      "py-spy>=7.0,<8.0"
      "sphinx>=5.5"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q3";
    groups = [ "test" ];
  };
}
