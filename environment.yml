# conda env create -f environment.yml
name: cqa
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - --constraint requirements.lock
      - --editable .[lab]
