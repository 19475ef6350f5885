{
  description = "Fills in export forms.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.10,<1.17"
      "celery>=3.2"
      "lxml>=0.12,<0.21"
      "opencv-python>=5.8"
      "pillow>=2.3"
      "pyyaml>=1.7"
      "requests>=1.1"
      "tqdm>=4.14"
      "weasyprint>=0.10"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.3"
      "hypothesis>=3.0"
    ];
    dev = [
      "ipython>=2.0"
      "mypy>=5.7,<5.11"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q2";
    pins = [
      "certifi>=3.0,<4.0"
      "protobuf>=5.7,<5.9"
    ];
    overrides.lxml.without = [ "symbols" ];
  };
}
