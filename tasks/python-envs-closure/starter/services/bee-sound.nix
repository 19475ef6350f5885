{
  description = "Listens to hives.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "click>=3.4"
      "faiss>=2.7"
      "grpcio>=1.14"
      "librosa>=3.2,<3.8"
      "numpy>=4.2,<5.3"
      "opencv-python>=5.10"
      "opentelemetry>=1.9"
      "pillow>=2.8"
      "scikit-image>=4.13"
      "torch>=4.3"
    ];
    programs = [ "ffmpeg" ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "moto>=1.0"
      "faker>=2.3,<2.4"
    ];
    dev = [
      "jupyterlab>=0.9"
      "ipython>=2.4"
      "py-spy>=5.14"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q2";
    pins = [ "certifi>=4.0" ];
  };
}
