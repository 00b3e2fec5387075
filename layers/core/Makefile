# `sam build` runs this from a scratch folder, so the repository is found from this file's path.
BUILD = cd "$$(dirname "$(strip $(MAKEFILE_LIST))")/../.." && python3 -m deploy.build

build-Arm64Layer:
	@$(BUILD) arm64 "$(ARTIFACTS_DIR)"

build-X86Layer:
	@$(BUILD) x86_64 "$(ARTIFACTS_DIR)"
