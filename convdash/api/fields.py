LISTED_FIELDS = ("slug", "name", "name_en", "description", "description_en")
