{
  description = "Recognises blight.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "av>=0.8"
      "numpy>=4.2"
      "opencv-python>=5.9"
      "scikit-image>=4.16"
      "torch>=5.0"
      "torchvision>=2.11"
      "tqdm>=4.16"
      "urllib3>=0.12"
    ];
  };

  groups = {
    test = [ "pytest>=1.5" ];
    dev = [
      "jupyterlab>=0.16"
      "ruff>=1.13"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q4";
  };
}
