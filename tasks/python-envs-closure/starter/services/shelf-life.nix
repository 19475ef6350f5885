{
  description = "Predicts ripening.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "faiss>=2.4"
      "mlflow>=5.6"
      "packaging>=5.13"
      "pandas>=3.11"
      "prophet>=4.6"
      "scikit-learn>=5.12"
      "spacy>=5.7"
      "statsmodels>=5.10"
      "typing-extensions>=4.14"
      "xgboost>=5.1"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "faker>=2.6"
    ];
    dev = [ "py-spy>=8.0" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q4";
    groups = [ "test" ];
    pins = [
      "urllib3>=0.12"
      "protobuf>=5.11"
    ];
    overrides.mlflow.without = [ "tests" ];
  };
}
