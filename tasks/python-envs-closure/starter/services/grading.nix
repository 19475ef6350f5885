{
  description = "Grades fruit on the belt.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
    ];
    dependencies = [
      "av>=0.2,<0.5"
      "click>=3.4,<3.5"
      "librosa>=2.11,<3.0"
      "numpy>=4.2,<5.3"
      "onnxruntime>=0.1,<1.2"
      "opencv-python>=5.8,<5.9 +cascades"
      "packaging>=5.13,<5.15"
      "torch>=2.9,<4.3"
      "torchvision>=2.11"
      "tqdm>=4.14"
    ];
  };

  groups = {
    test = [ "pytest>=1.2,<1.3" ];
    dev = [
      "ruff>=1.6,<1.9"
      "ipython>=1.5"
      "py-spy>=5.13,<5.14"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q1";
    tools = [
      "strace"
      "gdb"
    ];
  };
}
