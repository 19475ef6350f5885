{
  description = "Steers the mower.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.10,<1.17"
      "click>=3.4,<3.7"
      "fastapi>=4.13,<6.0"
      "librosa>=2.11"
      "numpy>=4.2,<5.0"
      "onnxruntime>=0.1,<0.5"
      "protobuf>=5.7,<5.11"
      "torch>=2.9"
      "torchvision>=2.11,<2.12"
      "tqdm>=4.14,<4.20"
      "transformers>=3.1"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.3"
      "faker>=1.10"
    ];
    dev = [ "ipython>=1.5" ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q1";
  };
}
