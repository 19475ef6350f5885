{
  description = "Judges colour.";

  project = {
    python = [
      "3.10"
      "3.11"
    ];
    dependencies = [
      "faiss>=2.4"
      "fastapi>=4.15"
      "jinja2>=5.12,<7.0"
      "numpy>=4.2,<5.2"
      "onnxruntime>=0.1,<1.0"
      "opencv-python>=5.8,<5.11"
      "opentelemetry>=1.8,<1.11"
      "torch>=4.0"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "moto>=1.0,<1.4"
      "hypothesis>=4.0,<5.0"
    ];
    dev = [ "ruff>=1.7,<1.11" ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q4";
    groups = [ "dev" ];
    pins = [ "typing-extensions>=4.14,<4.16" ];
  };
}
