{
  description = "Imports market prices.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "azure-storage>=1.13"
      "google-bigquery[pandas]>=1.6"
      "numba>=3.6,<3.8"
      "pandas>=3.8"
      "scipy>=1.11,<1.13"
      "tqdm>=4.14,<4.16"
      "typing-extensions>=4.14"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.5"
      "faker>=1.10,<2.1"
    ];
    dev = [
      "mypy>=5.7,<5.8"
      "ipython>=1.5,<2.1"
      "py-spy>=5.13,<5.14"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q1";
    tools = [ "postgresql" ];
  };
}
