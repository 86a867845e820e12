# make model    rebuild the bundled model (five hours on two cores; it resumes)
# make results  measure its accuracy, and write the tables of docs/results.md; with DATA=data, print
#               those that the download gives
# make bench    time it beside Harper, and write docs/speed.md's tables
# `model` and `results` need spaCy's English model: see docs/hybrid.md.

HOO_DATA ?= ../shared/corpora
EPOCHS ?= 1

NATIVE := $(HOO_DATA)/native
# The usage model must not have seen the edited text that the ranker learns from.
HELD_OUT := gum masc
EDITED := $(BUILD)/gum-and-masc.txt
# Everyday sentences and first-person stories are the nearest to learners' writing, and count twice.
USAGE_TEXTS = $(filter-out $(HELD_OUT:%=$(NATIVE)/%.txt.xz),$(sort $(wildcard $(NATIVE)/*.txt.xz))) \
	$(NATIVE)/tatoeba.txt.xz $(NATIVE)/cloth.txt.xz
FCE := $(HOO_DATA)/fce-json/fce.train.json $(HOO_DATA)/fce-json/fce.dev.json
WI := $(foreach level,A B C,$(HOO_DATA)/wi/$(level).train.json)
LEARNERS := $(FCE) $(WI)
# The text that the tagger sees with synthetic errors: one line in so many of each source.
SYNTHETIC := $(BUILD)/synthetic.txt
SAMPLES := tatoeba:6 race:30 cloth:15 ted:40 oanc:14 wikipedia:80 openstax:3 dailydialog:10 onestop:6
TAGGER_EPOCHS ?= 5
# The text that the teacher labels: learners' essays, and some unedited reviews by native writers.
UNLABELLED := $(BUILD)/unlabelled.txt
TEACHER ?= FacebookAI/roberta-large

.PHONY: model results ranked-ablation full-ablation bench

$(BUILD)/usage/usage.json: | $(INSTALLED)
	$(BIN)/python -m pip install --quiet --editable '.[train-usage]'
	$(HOO) train-usage $(USAGE_TEXTS) -o $(@D) --epochs $(EPOCHS)

$(EDITED): $(HELD_OUT:%=$(NATIVE)/%.txt.xz)
	mkdir -p $(@D)
	xz --decompress --stdout $^ > $@

$(SYNTHETIC):
	mkdir -p $(@D)
	for sample in $(SAMPLES); do xz --decompress --stdout $(NATIVE)/$${sample%:*}.txt.xz \
		| awk "NR % $${sample#*:} == 0 { print; print \"\" }"; done > $@

$(UNLABELLED): $(HOO_DATA)/ellipse/essays.txt.xz $(NATIVE)/imdb.txt.xz
	mkdir -p $(@D)
	{ xz --decompress --stdout $<; xz --decompress --stdout $(NATIVE)/imdb.txt.xz | awk 'NR % 100 == 0'; } \
		| awk 'NF { print; print "" }' > $@

model: $(BUILD)/usage/usage.json $(EDITED) $(SYNTHETIC) $(UNLABELLED)
	$(BIN)/python -m pip install --quiet --editable '.[hybrid,train-full]'
	$(HOO) train $(FCE) $(WI:%=--finish-on %) --method full --epochs $(TAGGER_EPOCHS) \
		--synthetic $(SYNTHETIC) --edited $(EDITED) --usage $(BUILD)/usage \
		--teacher $(TEACHER) --unlabelled $(UNLABELLED) \
		--checkpoints $(BUILD)/checkpoints -o models/default --rules-out rules/default.tsv
	$(BIN)/python scripts/default_method.py models/default ranked
	$(BIN)/python scripts/build_hybrid.py $(HOO_DATA) ranker --model models/default

BENCH := $(VENV)/.bench

$(VENV)/.bench: $(INSTALLED)
	$(BIN)/python -m pip install --quiet --editable '.[bench,hybrid,serve]'
	@touch $@

# The download lacks some corpora, so its tables are printed and the docs stay as they are.
results: $(BENCH)
	$(BIN)/python benchmarks/results.py $(or $(DATA),$(HOO_DATA) --publish) --answers $(BUILD)/answers \
		$(if $(METHODS),--methods $(METHODS)) $(if $(SECTIONS),--sections $(SECTIONS))
	$(if $(DATA)$(SECTIONS),,$(BIN)/python benchmarks/edit_types.py $(HOO_DATA))

ranked-ablation: $(BENCH) $(EDITED)
	$(BIN)/python benchmarks/ranked_ablation.py $(HOO_DATA)/hoo-test $(EDITED) $(LEARNERS)

full-ablation: $(BENCH) $(EDITED)
	$(BIN)/python benchmarks/full_ablation.py $(BUILD)/without-held-out $(EDITED) $(LEARNERS)

bench: $(BENCH)
	$(BIN)/python benchmarks/speed.py $(HOO_DATA)
