{
  description = "Marks branches to cut.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "av>=0.2"
      "fastapi>=4.13"
      "jinja2>=5.12"
      "numpy>=4.2"
      "opencv-python>=5.8,<5.9"
      "opentelemetry[grpc]>=1.8"
      "pillow>=2.3,<2.7"
      "scikit-image>=4.10,<4.14"
      "torch>=2.9"
      "torchvision>=2.11"
      "urllib3>=0.8"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.5"
      "moto>=0.1,<1.2"
    ];
    dev = [ "py-spy>=5.13" ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q1";
    overrides.scikit-image.without = [ "tests" ];
  };
}
