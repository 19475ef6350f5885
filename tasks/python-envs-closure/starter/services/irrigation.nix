{
  description = "Plans watering.";

  project = {
    python = [ "3.12" ];
    dependencies = [
      "boto3>=1.14"
      "fiona>=4.12"
      "flask>=0.7"
      "matplotlib>=0.9"
      "numpy>=5.2"
      "pyyaml>=1.7"
      "scikit-image>=4.13,<4.16"
      "scipy>=1.11,<1.15"
      "shapely>=2.8"
      "typing-extensions>=4.14"
    ];
  };

  groups = {
    test = [
      "pytest>=1.3,<1.6"
      "hypothesis>=3.0"
      "moto>=1.2"
    ];
    dev = [ "jupyterlab>=0.11,<0.16" ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q1";
    groups = [ "test" ];
    tools = [ "vim" ];
  };
}
