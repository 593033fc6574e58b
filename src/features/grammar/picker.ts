import { rfcPath, withQuery } from '../../kit/pages/links';
import { pickerPage } from '../../kit/pages/picker-page';

export const grammarPicker = pickerPage('grammar', {
  title: 'Read and test a grammar',
  about: 'The ABNF of an RFC as railroad diagrams, followed into other RFCs, with a box to test a string.',
  label: 'RFC or draft',
  more: { name: 'rule', label: 'Rule', placeholder: 'All' },
  examples: [
    ['URI', withQuery(rfcPath(3986, 'grammar'), { rule: 'URI' })],
    ['date-time', withQuery(rfcPath(3339, 'grammar'), { rule: 'date-time' })],
  ],
});
