{
  description = "Notices flocks.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "av>=0.2"
      "fastapi>=4.13,<5.0"
      "librosa>=2.11"
      "numpy>=4.3,<5.3"
      "opencv-python>=5.8"
      "pillow>=2.3,<2.7"
      "scikit-image>=4.10,<4.14"
      "sentry-sdk>=1.14"
      "torch>=2.9,<4.3"
      "typing-extensions>=4.14"
      "urllib3>=0.8"
    ];
  };

  groups = {
    test = [ "pytest>=1.2" ];
    dev = [
      "jupyterlab>=0.8,<0.12"
      "py-spy>=5.13"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q2";
    tools = [ "gdb" ];
  };
}
