{
  description = "Transcribes calls.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "av>=0.2"
      "boto3>=1.12"
      "librosa>=2.11,<3.6"
      "numpy>=5.0"
      "opencv-python>=5.8"
      "opentelemetry>=1.9,<1.11"
      "torch>=3.0,<4.3"
      "typing-extensions>=4.14"
      "urllib3>=0.9"
    ];
  };

  groups = {
    test = [ "pytest>=1.3,<1.6" ];
    dev = [
      "py-spy>=5.13"
      "jupyterlab>=0.8,<0.12"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q4";
    pins = [
      "packaging>=5.15,<6.0"
      "urllib3>=0.10,<0.12"
    ];
    tools = [ "strace" ];
  };
}
