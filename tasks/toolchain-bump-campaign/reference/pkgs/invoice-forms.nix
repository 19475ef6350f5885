{ mkLegacy, site }:
mkLegacy {
  pname = "invoice-forms";
  version = "4.4";

  forms = [
    "invoice"
    "reminder"
  ];
  ORG = site.org;
  buildPhase = ''
    for form in $forms; do
      pp -D''${form^^} forms/letter > $form.txt
    done
  '';
  installPhase = ''
    installData *.txt
  '';
}
