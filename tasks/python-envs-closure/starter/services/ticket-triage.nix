{
  description = "Sorts tickets.";

  project = {
    python = [
      "3.11"
      "3.12"
    ];
    dependencies = [
      "av>=0.2"
      "faiss>=2.4"
      "fastapi>=4.13"
      "jinja2>=5.12,<7.1"
      "librosa>=2.11"
      "numpy>=4.3,<5.3"
      "protobuf>=5.7"
      "torch>=2.9,<4.3"
      "torchvision>=2.11"
      "transformers>=3.2"
    ];
  };

  groups = {
    test = [ "pytest>=1.2,<1.3" ];
    dev = [
      "mypy>=5.7"
      "ipython>=1.5"
      "py-spy>=5.13"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q2";
  };
}
