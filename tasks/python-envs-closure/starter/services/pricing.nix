{
  description = "Suggests prices.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "faiss>=2.4"
      "mlflow>=5.7"
      "onnxruntime>=0.1"
      "opentelemetry[grpc]>=1.8"
      "pandas>=3.9,<3.11"
      "pyarrow>=3.10"
      "scikit-learn>=5.13,<5.16"
      "spacy>=5.7,<5.12"
      "tqdm>=4.14,<4.16"
      "typing-extensions>=4.14"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.5"
      "faker>=1.10"
    ];
    dev = [ "ipython>=1.5" ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q2";
    pins = [
      "urllib3>=0.9,<0.10"
      "certifi>=3.0,<4.0"
    ];
    tools = [ "gdb" ];
  };
}
