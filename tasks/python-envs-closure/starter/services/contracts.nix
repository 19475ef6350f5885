{
  description = "Reads contracts.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.12"
      "flask>=0.5"
      "lxml>=0.14,<0.19"
      "pillow>=2.7"
      "playwright>=4.6"
      "pyyaml>=1.7"
      "reportlab>=3.2,<3.4"
      "requests>=1.1"
      "spacy>=5.7,<5.12 +languages"
      "tqdm>=4.16"
    ];
    programs = [ "ocr" ];
    fromSource = [ "lxml" ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.6"
      "faker>=1.10"
    ];
    dev = [
      "mypy>=5.8"
      "sphinx>=5.3,<7.0"
      "ipython>=2.2,<2.4"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q1";
  };
}
