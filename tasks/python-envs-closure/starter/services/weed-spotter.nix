{
  description = "Finds weeds in video.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "av>=0.2,<0.8"
      "boto3>=1.14"
      "fastapi>=4.13"
      "numpy>=5.0,<5.3"
      "onnxruntime>=0.5,<1.2"
      "opencv-python>=5.8,<5.11"
      "packaging>=5.13"
      "pillow>=2.5,<2.8"
      "scikit-image>=4.11,<4.14"
      "sentry-sdk>=1.14"
      "torch>=4.2"
    ];
  };

  groups = {
    test = [ "pytest>=1.3" ];
    dev = [ "jupyterlab>=0.11,<0.16" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q1";
    pins = [ "urllib3>=0.12" ];
    tools = [ "strace" ];
    overrides.torch.without = [
      "symbols"
      "tests"
    ];
  };
}
