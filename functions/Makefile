# `sam build` runs this for each function. Its own Python builder would leave out the bytecode.
build-%:
	@cd "$$(dirname "$(strip $(MAKEFILE_LIST))")/.." && python3 -m deploy.build functions "$(ARTIFACTS_DIR)"
