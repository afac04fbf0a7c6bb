main_scores = swapped_questions = variants = None
