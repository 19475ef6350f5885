{
  description = "Orders lots for release.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.12"
      "fastapi>=4.13,<5.0"
      "lightgbm>=4.10"
      "numba>=3.6"
      "onnxruntime>=0.3"
      "opentelemetry[grpc]>=1.9,<1.12"
      "pandas>=3.9,<3.11"
      "pyyaml>=1.8"
      "scikit-learn>=5.13"
      "spacy>=5.8,<5.12"
      "tqdm>=4.14"
    ];
  };

  groups = {
    test = [ "pytest>=1.5" ];
    dev = [
      "jupyterlab>=0.11,<0.12"
      "py-spy>=5.14"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q4";
    pins = [ "typing-extensions>=4.14,<4.16" ];
    tools = [
      "vim"
      "gdb"
    ];
  };
}
