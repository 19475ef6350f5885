{
  description = "Compacts old partitions.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "click>=3.4"
      "dask[dataframe]>=1.1"
      "matplotlib>=0.7"
      "pandas>=3.8"
      "pyarrow>=3.10 +flight"
      "pyspark[sql]>=0.3"
      "scipy>=1.11"
      "urllib3>=0.9"
    ];
    programs = [ "java" ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.5"
      "faker>=1.10,<2.0"
    ];
    dev = [ "mypy>=5.8" ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q2";
    overrides.dask.without = [ "tests" ];
  };
}
