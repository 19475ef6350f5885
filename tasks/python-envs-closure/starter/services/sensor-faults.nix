{
  description = "Spots broken sensors.";

  project = {
    python = [ "3.11" ];
    dependencies = [
      "boto3>=1.14"
      "lightgbm>=4.12"
      "pandas>=3.11"
      "prophet>=4.6"
      "requests>=1.1"
      "scikit-learn>=5.12"
      "sentry-sdk>=1.15"
      "xgboost>=5.1"
    ];
  };

  groups = {
    test = [ "pytest>=1.6" ];
    dev = [ "ipython>=2.2" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q4";
    pins = [ "protobuf>=5.11" ];
    overrides.xgboost.without = [ "tests" ];
  };
}
