thresholds:
  minimum_coherence: 0.6
  minimum_pacing: 0.6
  minimum_prose: 0.65
  minimum_character: 0.6
  minimum_style: 0.65
  minimum_excitement: 0.6
  minimum_resonance: 0.6
  minimum_overall: 0.65
warning_levels: {critical: 0.4, warning: 0.6, good: 0.75}
retry:
  max_retries: 3
  conditional_retry:
    enabled: true
    auto_retry_conditions: [forbidden_keyword, style_violation]
learning_mode:
  enabled: true
