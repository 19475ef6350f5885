{
  description = "Lays out the weekly letter.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.10,<1.16"
      "celery>=3.2,<4.0"
      "click>=3.4,<3.8"
      "google-api-client>=4.11"
      "lxml>=0.12,<0.15"
      "opencv-python>=5.8,<5.9"
      "playwright>=4.5"
      "requests>=1.1"
      "sentry-sdk>=1.14"
      "weasyprint>=0.10"
    ];
    programs = [ "fonts" ];
  };

  groups = {
    test = [
      "pytest>=1.2"
      "moto>=0.1"
    ];
    dev = [
      "ipython>=1.5"
      "sphinx>=5.3"
      "py-spy>=5.13,<5.14"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q1";
  };
}
