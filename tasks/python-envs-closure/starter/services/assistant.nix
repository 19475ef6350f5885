{
  description = "Answers questions from growers.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "numpy>=4.2,<5.2"
      "onnxruntime>=0.3,<1.0"
      "opencv-python>=5.8,<5.11"
      "opentelemetry[grpc]>=1.9,<1.11"
      "pillow>=2.3"
      "pyyaml>=1.7"
      "requests>=1.1,<1.2"
      "scikit-image>=4.13"
      "torch>=2.9"
      "torchvision>=2.11"
      "transformers[torch]>=3.1,<3.7"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.6"
      "faker>=2.1,<2.3"
    ];
    dev = [ "mypy>=5.10" ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q4";
    groups = [ "test" ];
    pins = [
      "urllib3>=0.10,<0.12"
      "certifi>=4.0"
    ];
  };
}
