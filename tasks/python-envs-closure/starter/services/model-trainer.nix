{
  description = "Retrains the vision models.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.10,<1.17"
      "faiss>=2.4"
      "grpcio>=1.14,<1.17"
      "mlflow>=5.6,<5.9 +ui"
      "numpy>=4.2"
      "opencv-python>=5.8"
      "protobuf>=5.7"
      "sentry-sdk>=1.15"
      "torch>=4.0 +headers"
      "tqdm>=4.16,<4.20"
      "transformers>=3.2,<3.7"
    ];
    programs = [ "git" ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.6"
      "moto>=1.2"
      "hypothesis>=2.8"
    ];
    dev = [ "jupyterlab>=0.11,<0.14" ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q4";
  };
}
