{
  description = "Advises on crop load.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "faiss>=2.4"
      "mlflow>=5.6,<5.11"
      "numba>=3.6,<3.8"
      "pandas>=3.8"
      "protobuf>=5.7"
      "pyarrow>=3.10"
      "scikit-learn>=5.12,<5.16"
      "spacy>=5.7,<5.12"
      "statsmodels>=5.6,<5.10"
      "urllib3>=0.8"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.3"
      "moto>=0.1,<1.0"
    ];
    dev = [
      "mypy>=5.7,<5.10"
      "ipython>=1.5,<2.1"
      "jupyterlab>=0.8,<0.9"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q1";
  };
}
