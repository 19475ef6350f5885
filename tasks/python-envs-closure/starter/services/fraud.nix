{
  description = "Scores payments.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.10,<1.16"
      "fastapi>=4.13"
      "jinja2>=5.12"
      "pandas>=3.8,<4.0"
      "prophet>=4.3,<5.0"
      "protobuf>=5.7,<5.10"
      "pyarrow>=3.10"
      "requests>=1.1"
      "scikit-learn>=5.12,<5.15"
      "spacy>=5.7"
    ];
  };

  groups = {
    test = [ "pytest>=1.2,<1.3" ];
    dev = [
      "py-spy>=5.13,<5.14"
      "mypy>=5.7,<5.10"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q2";
    pins = [ "numpy>=4.3,<5.0" ];
  };
}
